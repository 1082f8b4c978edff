"""Words for what happens when: turns, triggers, branches, endings and campaigns."""
