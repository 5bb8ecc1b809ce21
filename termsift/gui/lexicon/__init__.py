"""The Lexicon screen: which words carry feeling here?"""
