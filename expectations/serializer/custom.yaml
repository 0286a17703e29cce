encrypted_value:
  - observed:
      format: "msgpack+reverse"
      readable: false
      loaded: swordfish
      without_the_cipher: {$raised: NotImplementedError}
    note: "Ciphertext, which only a serializer with the cipher can read."

unencrypted_value:
  - observed: plain
    note: Yes.

encrypted_thread:
  - observed: {log: [first, ran, second, ran]}
    note: Yes.

encrypted_database:
  - observed: {in_the_input: false, in_a_write: false, in_the_thread_id: true, in_configurable: true}
    note: "The thread id, and `configurable` values."

untyped_serializer:
  - observed: {stored: {$tuple: [dict, {$bytes: "{\"a\": 1}"}]}, loaded: {a: 1}}
    note: Yes.
