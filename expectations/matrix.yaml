# Names for targets and for lists of targets. `default` is what runs when no target is named.
pin: "1.2.11,langgraph-checkpoint==4.1.1"
# The newest patch of each series, and 1.2.11 with the langgraph-checkpoint of its day (4.2.0).
recorded: ["0.6.11", "1.0.10", "1.1.10", pin, "1.2.11", "1.2.25", "1.3.7"]
# langchain on `pin`'s day, and its newest release on record.
agents: ["langchain==1.3.15", "langchain==1.7.2"]
default: [recorded, latest, agents]
# What `lgprobe watch` runs beside new releases. `@today` brings in new releases of the dependencies.
watched: [pin, pin@today, latest, langchain==latest]
