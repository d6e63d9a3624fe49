"""Has /preferences and /mydata."""
