"""The Features screen: which terms matter?"""
