"""The Corpus screen: what do I have?"""
