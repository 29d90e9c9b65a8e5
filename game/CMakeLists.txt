hopstone_layer(rules USES engine_physics)
hopstone_layer(course USES game_rules engine_data fmt::fmt)
hopstone_layer(modes USES game_course)
