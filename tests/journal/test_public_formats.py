"""The tree and the signatures against published vectors.

The leaves and roots are Certificate Transparency's for RFC 6962. The keys and notes are the
examples of C2SP signed-note and of Go's sumdb/note.
"""

import pytest

from casino.core.signed_note import BadNote, PublicKey, SigningKey
from casino.journal.checkpoint import Checkpoint
from casino.journal.merkle import Edge, consistency_path, inclusion_path, leaf_hash

LEAVES = ["", "00", "10", "2021", "3031", "40414243", "5051525354555657"]
LEAVES += ["606162636465666768696a6b6c6d6e6f"]
ROOTS = """
e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d
fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125
aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77
d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7
4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4
76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef
ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c
5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328
"""
# The nodes of the seven-leaf tree in RFC 6962, section 2.1.3.
NODES = dict(zip("abcdefj", ((at, at + 1) for at in range(7)), strict=True))
NODES |= {"g": (0, 2), "h": (2, 4), "i": (4, 6), "k": (0, 4), "l": (4, 7)}

SECRET = "PRIVATE+KEY+PeterNeumann+c74f20a3+AYEKFALVFGyNhPJEMzD1QIDr+Y7hfZx09iUvxdXHKDFz"
PUBLIC = "PeterNeumann+c74f20a3+ARpc2QcUPDhMQegwxbzhKqiBfsVkmqq/LDE4izWy10TW"
TEXT = (
    "If you think cryptography is the answer to your problem,\n"
    "then you don't know what your problem is.\n"
)
NOTE = (
    f"{TEXT}\n\u2014 PeterNeumann x08go/ZJkuBS9UG/SffcvIAQxVBtiFupLLr8pAcElZInNIuGUgYN1FFYC2pZ"
    "SNXgKvqfqdngotpRZb6KE6RyyBwJnAM=\n"
)
EXAMPLE_KEY = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k"
EXAMPLE_SIGNATURE = (
    "\u2014 example.com/foo Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3"
    "mFXmRKuwHjG1Yu72IneyaQM=\n"
)


def test_roots_are_the_published_ones():
    edge = Edge()
    roots = [edge.root.hex()]
    for leaf in LEAVES:
        edge.add(leaf_hash(bytes.fromhex(leaf)))
        roots.append(edge.root.hex())
    assert roots == ROOTS.split()


@pytest.mark.parametrize(
    ("path", "start", "nodes"),
    [
        *((inclusion_path, *each) for each in ((0, "bhl"), (3, "cgl"), (4, "fjk"), (6, "ik"))),
        *((consistency_path, *each) for each in ((3, "cdgl"), (4, "l"), (6, "ijk"), (7, ""))),
    ],
)
def test_proofs_are_those_of_the_rfcs_example(path, start, nodes):
    assert path(start, 7) == [NODES[name] for name in nodes]


def test_keys_and_notes_are_the_published_ones():
    key = SigningKey.read(SECRET)
    assert (key.secret_text, str(key.public), key.sign(TEXT)) == (SECRET, PUBLIC, NOTE)
    assert PublicKey.read(PUBLIC).open(NOTE + EXAMPLE_SIGNATURE) == TEXT
    message = "This is an example message.\n"
    assert PublicKey.read(EXAMPLE_KEY).open(f"{message}\n{EXAMPLE_SIGNATURE}") == message
    assert repr(key.seed) not in repr(key)


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        (NOTE.replace("think", "feel"), "false signature"),
        (f"{TEXT}\n{EXAMPLE_SIGNATURE}", "by another: example.com/foo"),
        (TEXT, "not a signed note"),
        (NOTE[:-1], "not a signed note"),
        (NOTE + "more\n", "not a signed note"),
        (NOTE + EXAMPLE_SIGNATURE * 100, "not a signed note"),
        (NOTE, "not a checkpoint"),
        (Checkpoint("another/log", 0, bytes(32)).signed_by(SigningKey.read(SECRET)), "another/log"),
    ],
)
def test_a_bad_checkpoint_is_refused_by_its_cause(note, cause):
    with pytest.raises(BadNote, match=cause):
        Checkpoint.open(note, PublicKey.read(PUBLIC))


@pytest.mark.parametrize("text", [PUBLIC, SECRET[:-1], SECRET.replace("c74f", "c74e"), ""])
def test_a_miscopied_secret_key_is_refused_and_not_quoted(text):
    with pytest.raises(ValueError, match="must") as refusal:
        SigningKey.read(text)
    assert "AYEK" not in str(refusal.value)
