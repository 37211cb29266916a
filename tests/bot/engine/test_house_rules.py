import bot.app  # noqa: F401  (it imports every feature)
from bot.engine.house_rules import FeatureRules, HouseRules


def test_no_two_features_store_a_setting_under_one_name():
    names = [
        name for rules in (HouseRules, *FeatureRules.__subclasses__()) for name in rules.__struct_fields__
    ]
    assert "crown_role" in names
    assert len(names) == len(set(names))
