types_in_the_schema:
  - observed:
      - {$class: Point}
      - {$class: Size}
      - {$class: Colour}
      - {$class: Owner}
      - {$class: HumanMessage}
      - {$class: Stranger}
  - since: langgraph-checkpoint 4.0.1
    observed:
      - {$class: Point}
      - {$class: Size}
      - {$class: Colour}
      - {$class: Owner}
      - {$class: HumanMessage}
      - {$class: dict}
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
