"""The screens that the climbing games share: Dou Dizhu, Pao De Kuai, Big Two and President."""
