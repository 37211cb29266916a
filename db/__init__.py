"""Storage: the schema, its migrations and the queries. Knows neither Discord nor the rules."""
