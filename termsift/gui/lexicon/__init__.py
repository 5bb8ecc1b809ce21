"""The Lexicon screen: which words carry sentiment here?"""
