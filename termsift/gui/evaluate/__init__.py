"""The Evaluate screen: how few terms are enough?"""
