"""Small closets in the encodings that came before Unicode: read rightly or refused, and rarely garbled."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from wearwhy.errors import InputError
from wearwhy.importing.files import File, text_of

PLAIN = [
    "White tee",
    "Blue jeans",
    "Black boots",
    "Navy blazer",
    "Grey hoodie",
    "Wool coat",
    "Red scarf",
    "Linen shirt",
]
ENGLISH = [
    "Crêpe blouse",
    "Piqué polo",
    "Men’s chinos",
    "Hermès scarf",
    "Lamé top – gold",
    "Boots £40",
    "£15 belt",
    "Tee 20€",
    "“Lucky” socks",
    "‘Good’ jeans",
    "Old tee…",
    "Gore-Tex® shell",
    "¾ sleeve top",
    "Fjällräven parka",
    "Jumper (30° wash)",
    "Dad’s “best” coat (£90)",
    "Café-au-lait appliqué cardigan",
    "Suède Chloé bag",
]
WESTERN = (
    "Weiße Bluse|Grüner Pullover|Schwarze Hose|Mütze|Gürtel|Blaue Jeans|Wollmantel",
    "Camisa añil|Pantalón negro|Suéter marrón|Falda roja|Zapatos de tacón|Abrigo",
    "Robe d’été|Écharpe grise|Chemise à carreaux|Pull côtelé|Jean bleu|Manteau",
    "Calça jeans|Blusão cinzento|Sapatos de camurça|Boné|Saia lilás|Calções",
    "Blå skjorta|Grön tröja|Svarta byxor|Mössa|Grå kavaj|Klänning",
)
NAMES = {
    "cp1252": WESTERN,
    "mac_roman": WESTERN,
    "cp1250": (
        "Biała koszula|Żółty sweter|Spódnica|Płaszcz wełniany|Czarne spodnie|Różowa bluzka|Brązowe buty",
        "Bílá košile|Černé kalhoty|Šedý svetr|Červená sukně|Hnědé boty|Tričko|Kabát",
        "Fehér ing|Kék farmer|Cipő|Szürke pulóver|Kesztyű|Öltöny",
        "Bijela košulja|Crne hlače|Smeđe čizme|Žuti džemper|Kaput|Šal",
    ),
    "cp1251": (
        "Белая рубашка|Синие джинсы|Чёрные ботинки|Пальто|Серый свитер|Юбка|Шарф",
        "Біла сорочка|Сині штани|Чоботи|Сукня|Куртка|Светр",
    ),
    "cp932": ("白いシャツ|青いジーンズ|黒のブーツ|コート|灰色のセーター|浴衣",),
    "gb18030": ("白衬衫|蓝色牛仔裤|黑色靴子|大衣|灰色毛衣|旗袍",),
}


def outcome(text, encoding):
    try:
        return "right" if text_of(File("closet.csv", text.encode(encoding))) == text else "garbled"
    except InputError as error:
        assert "save it as UTF-8" in str(error)
        return "refused"


def outcomes():
    random, counts = Random(2), Counter()
    for encoding, languages in NAMES.items():
        for names, (own, plain) in product(languages, [(1, 6), (2, 6), (3, 0), (6, 0), (6, 8)] * 4):
            rows = random.sample(names.split("|"), own) + random.sample(PLAIN, plain)
            random.shuffle(rows)
            text = "name,price\n" + "".join(f"{name},{random.randint(9, 99)}\n" for name in rows)
            if not text.isascii():
                counts[outcome(text, encoding)] += 1
    return counts


@pytest.mark.parametrize("name", ENGLISH)
def test_an_english_closet_from_windows_always_reads_right(name):
    for others, (header, price) in product((0, 2, 8, 200), [("", ""), ("name,price\n", ",20")]):
        text = header + "".join(f"{row}{price}\n" for row in [name, *(PLAIN * 25)[:others]])
        assert outcome(text, "cp1252") == "right"


def test_most_small_closets_are_read_and_nearly_all_the_rest_refused():
    counts = outcomes()
    assert counts["garbled"] <= 0.01 * counts.total()
    assert counts["right"] >= 0.75 * counts.total()


@pytest.mark.parametrize(("name", "encoding"), [("Шарф", "cp1251"), ("Cipő", "cp1250"), ("旗袍", "gb18030")])
def test_one_foreign_name_among_english_ones_is_not_garbled(name, encoding):
    assert outcome("".join(f"{row},20\n" for row in [name, *PLAIN]), encoding) != "garbled"
