"""The modules are assembled by hand, after the binary format of the WebAssembly specification."""

from knobel.site.interpreter import with_a_steady_main_loop

BEFORE_THE_CODE = "0061736d 01000000" + "01 04 01 600000" + "03 03 02 00 00"  # one type, and two functions of it
SHORT_FUNCTION = "02 00 0b"
AFTER_THE_CODE = "00 03 01 78 0a"  # a custom section, with the byte that stands for code
ONE_DOUBLE, FIVE_HUNDRED_INTEGERS = "01 7c", "f403 7f"


def module(section_size, function_size, variables, nops):
    long_function = f"{function_size} {variables} {'01' * nops} 0b"
    return bytes.fromhex(f"{BEFORE_THE_CODE} 0a {section_size} 02 {SHORT_FUNCTION} {long_function} {AFTER_THE_CODE}")


def test_only_the_longest_function_gets_more_variables_and_they_follow_its_own():
    before = module("0a", "05", f"01 {ONE_DOUBLE}", nops=1)
    assert with_a_steady_main_loop(before) == module("0d", "08", f"02 {ONE_DOUBLE} {FIVE_HUNDRED_INTEGERS}", nops=1)


def test_a_size_that_passes_127_takes_a_second_byte():
    before = module("8201", "7d", "00", nops=123)
    assert with_a_steady_main_loop(before) == module("8601", "8001", f"01 {FIVE_HUNDRED_INTEGERS}", nops=123)
