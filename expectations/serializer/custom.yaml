encrypted_value:
  - observed:
      format: "msgpack+reverse"
      readable: false
      loaded: swordfish
      without_the_cipher: {$raised: NotImplementedError}

unencrypted_value:
  - observed: plain

encrypted_thread:
  - observed: {log: [first, ran, second, ran]}

encrypted_database:
  - observed: {in_the_input: false, in_a_write: false, in_the_thread_id: true, in_configurable: true}

untyped_serializer:
  - observed: {stored: {$tuple: [dict, {$bytes: "{\"a\": 1}"}]}, loaded: {a: 1}}
