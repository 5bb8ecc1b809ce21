"""Merging a colleague's file in one go, where the window and the command show its names first."""

from termsift.workflows.labelling.matching import Match
from termsift.workflows.labelling.merging import merge_returned, read_returned


def merge_labels(project, source, by=Match.AUTO, annotator=None, said=None):
    return merge_returned(project, read_returned(project, source, by), annotator, said or {})
