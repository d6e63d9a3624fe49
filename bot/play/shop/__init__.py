"""The shop sells card backs and Bivouacs, and lets a player choose a backdrop."""
