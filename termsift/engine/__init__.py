"""Arrays in, arrays out: no Qt, no SQL, no files."""
