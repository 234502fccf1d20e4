import struct
from collections import Counter
from hashlib import sha256

from knobel.bidding.rules.state import DICE
from knobel.table.seed import Seed, below, new_seed


def words(text):
    return struct.unpack(">8I", sha256(text.encode()).digest())


def test_a_throw_follows_the_documented_recipe():
    expected = sorted(str(word % 6 + 1) for word in words("abc:throw:7:0")[:6])
    assert list(Seed("abc").throw(7, DICE, [6]).faces) == expected


def test_a_shuffle_follows_the_documented_recipe():
    left = [10, 11, 12, 13]
    expected = [left.pop(word % len(left)) for word in words("abc:shuffle:2:0")[:4]]
    assert Seed("abc").shuffle(2, [10, 11, 12, 13]) == expected


def test_a_word_that_would_favour_the_low_faces_is_passed_over():
    last_fair_word = 2**32 // 6 * 6 - 1
    assert below(6, iter([last_fair_word + 1, 2**32 - 1, last_fair_word])) == 5


def test_the_faces_come_up_equally_often():
    counts = Counter(face for number in range(5000) for face in Seed("abc").throw(number, DICE, [6]).faces)
    chi_square_at_one_in_a_thousand = 20.5
    assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < chi_square_at_one_in_a_thousand


def test_a_new_seed_has_128_bits_and_is_new():
    assert len(bytes.fromhex(new_seed())) == 16
    assert new_seed() != new_seed()
