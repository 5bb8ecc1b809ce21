"""The Python front. `termsift/__init__.py` lists its public names."""
