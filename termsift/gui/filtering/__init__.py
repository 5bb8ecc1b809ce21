"""The one filter bar, and the columns that it chooses by."""
