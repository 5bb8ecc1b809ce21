"""From text to tokens, and from tokens to term counts."""
