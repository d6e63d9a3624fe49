"""Has /daily, its posted result, and the recap."""
