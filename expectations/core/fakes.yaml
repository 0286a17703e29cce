replies_in_turn:
  - observed:
      FakeListChatModel: [a, b, a]
      FakeMessagesListChatModel: [a, b, a]
      ParrotFakeChatModel: [hi, hi, hi]
      FakeListLLM: [a, b, a]

streams:
  - observed: {generic: [a, " ", b], tool calls: 0, list: [a, b]}

bind_tools:
  - observed: {$raised: NotImplementedError}

pretty_repr:
  - observed:
      - "Human Message Name: ada [{'type': 'text', 'text': 'tea'}]"
      - "Ai Message Tool Calls: pay (c1) Call ID: c1 Args: amount: 5"
      - Tool Message paid
