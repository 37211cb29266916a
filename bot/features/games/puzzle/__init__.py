"""The screens of a Dou Dizhu puzzle. `/puzzle` itself belongs to the daily feature."""
