"""What the simulated members are called. The names are in many scripts, and some are hard to draw on purpose."""

from bot.base.i18n import ENGLISH

_FIRST = {
    ENGLISH: "Alice, Bob, Chen, Zoë, 阿明, Дима, さくら, José",
    "zh-CN": "小美, 阿强, 老陈, 婷婷, 阿明, 大伟, 静怡, 子轩",
    "zh-TW": "小美, 阿強, 老陳, 婷婷, 阿明, 大偉, 靜怡, 子軒",
}
_OTHERS = (
    "Sam 🎲, 민준, Οδυσσέας, נועה, Nguyễn Linh, 欧阳修远, Christopher Williams, Christopher Wilson, "
    "ليلى, Łukasz, たけし, 서연, Ольга, Amara, 𝓛𝓾𝓷𝓪, Björn, 志豪, प्रिया, Mateo, François, สมชาย, Kofi, 美咲, Ayşe, "
    "Тарас, 지호, Inês, 嘉欣, Noah, Søren, 🐙, Mei, Dvořák, ハルト, Катя, Omar, 淑芬, Siobhán, 하은, Diego, "
    "Ελένη, Ravi, 浩然, Maëlle, Иван, Tariq, ゆい, Hana, 家豪, Emil, Núria, 도윤, Ngozi, 雨桐, Leo, Ásta"
)


def member_names(language: str) -> list[str]:
    """Enough for the largest night. The first is the visitor's."""
    return f"{_FIRST[language]}, {_OTHERS}".split(", ")
