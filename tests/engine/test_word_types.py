from termsift.engine.lexicon.word_types import is_function_word


def test_a_word_with_the_end_of_its_clause_stuck_on_is_no_entry():
    assert all(map(is_function_word, ["少不说", "慢不说", "总的来说"]))
    assert not any(map(is_function_word, ["清淡", "没话说", "味道不好"]))
