"""Termsift: find the few terms that tell classes of Chinese and English text apart."""
