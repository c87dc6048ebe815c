"""For newcomers and real tables: guided hands, rule pages and the calculator."""
