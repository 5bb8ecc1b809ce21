"""The preview that comes before an import."""
