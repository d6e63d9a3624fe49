"""The campaign is a row of numbered stages, each with its own layout."""
