"""The Label screen: what is this one?"""
