"""The daily gives everyone one try at the same deal, and has seasons and a recap."""
