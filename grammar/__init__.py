"""The Japanese card language as data: Lark rules by topic, and the lexicon."""
