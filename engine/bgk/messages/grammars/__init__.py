"""What each language does to names and verbs, which no catalogue can say."""
