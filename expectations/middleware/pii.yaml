emails:
  - observed: "[REDACTED_EMAIL], [REDACTED_EMAIL], zoë@example.org, ada@localhost, ada at example.org"

cards:
  - observed: "[REDACTED_CREDIT_CARD], [REDACTED_CREDIT_CARD], 4111-1111-1111-1112, 378282246310005"
  - since: langchain 1.7.2
    observed: "[REDACTED_CREDIT_CARD], [REDACTED_CREDIT_CARD], 4111-1111-1111-1112, [REDACTED_CREDIT_CARD]"
    cause: more-card-formats
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, detect_credit_card]
    note: "The `credit_card` detector of `PIIMiddleware` now also matches numbers of 13 to 19 digits, such as American Express, and ones that follow another number or wrap at a Windows line break. An order number with a card's prefix and checksum now matches too. Check texts with long numbers, above all under `strategy=\"block\"`."

ip_addresses:
  - observed: "[REDACTED_IP], 999.0.2.1, 2001:db8::1, ::ffff:[REDACTED_IP], at 10:30:00, std::vector, a :: b"
  - since: langchain 1.7.1
    observed: "[REDACTED_IP], 999.0.2.1, [REDACTED_IP], [REDACTED_IP], at 10:30:00, std::vector, a [REDACTED_IP] b"
    cause: ipv6-is-detected
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, detect_ip]
    note: "The `ip` detector of `PIIMiddleware` also matches IPv6 addresses, and a bare `::`. Check texts such as source code that contain `::`."
    source: "https://github.com/langchain-ai/langchain/pull/42521"

urls:
  - observed: "[REDACTED_URL] [REDACTED_URL] [REDACTED_URL] example.org ftp://example.org"

masks:
  - observed: "ada@****.org ****-****-****-1111 ************1111 *.*.*.1 **:**:**:**:**:01 [MASKED_URL]"

hash:
  - observed: "<email_hash:cfe00dde>"

block:
  - observed:
      classes: [PIIDetectionError, Exception]
      matches: [{type: email, value: "ada@example.org", start: 0, end: 15}]
  - since: langchain 1.7.0
    observed:
      classes: [PIIDetectionError, ModelError, LangChainException, Exception]
      matches: [{type: email, value: "ada@example.org", start: 0, end: 15}]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, PIIDetectionError]
    note: "`PIIDetectionError` is a `ModelError`. Catch it first if you handle both."

custom_detectors:
  - observed: ["key ****3456", {$raised: KeyError}]
  - since: langchain 1.2.11
    observed: ["key ****3456", "key [REDACTED_KEY]"]
    impact: fix
    harm: error
    triggers: [PIIMiddleware, RedactionRule]
    note: "A custom PII detector's matches may have `text` in place of `value`. Drop any workaround."

unknown_options:
  - observed: [{$raised: ValueError}, {$raised: ValueError}]

text_blocks:
  - observed: "[{'type': 'text', 'text': 'I am [REDACTED_EMAIL]'}, 'or [REDACTED_EMAIL]', {'type': 'text', 'text': 'hi'}]"
  - since: langchain 1.3.18
    observed:
      - {type: text, text: "I am [REDACTED_EMAIL]"}
      - "or [REDACTED_EMAIL]"
      - {type: text, text: hi}
    cause: redaction-by-block
    impact: fix
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "A redacted message keeps its content blocks, usage, artifact and status; before, they were lost or turned into one string. Redact artifacts yourself, and check code that expects a string."
    source: "https://github.com/langchain-ai/langchain/pull/39894"

earlier_messages:
  - observed:
      - "system: ada@example.org"
      - "human: ada@example.org"
      - "ai: ada@example.org"
      - "human: [REDACTED_EMAIL]"
  - since: langchain 1.7.1
    observed:
      - "system: ada@example.org"
      - "human: [REDACTED_EMAIL]"
      - "ai: ada@example.org"
      - "human: [REDACTED_EMAIL]"
    cause: every-user-message-is-scanned
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` also redacts earlier user messages, where it scanned only the latest. Expect redacted text throughout the history."
    source: "https://github.com/langchain-ai/langchain/pull/42519"

hashed_input_over_turns:
  - observed: ["<token_hash:<token_hash:7ad3cd02>>", "<token_hash:<token_hash:7ad3cd02>>"]
  - since: langchain 1.7.1
    observed: ["<token_hash:2baf1f40>", "<token_hash:2baf1f40>"]
    cause: every-user-message-is-scanned
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` hashes a user message only once; before, a pattern that matched its own replacement was hashed again. Expect other hashes for such patterns."
    source: "https://github.com/langchain-ai/langchain/pull/42519"

input_in_checkpoints:
  - observed: {keys: [messages], raw: 1}
  - since: langchain 1.7.1
    observed: {keys: [messages, pii_input_fingerprints], raw: 1}
    cause: every-user-message-is-scanned
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` keeps `pii_input_fingerprints` in the state, and writes it in an update even for clean input. Check clients that read the state or those updates."
    source: "https://github.com/langchain-ai/langchain/pull/42519"

update_for_clean_input:
  - observed: [{"PIIMiddleware[email].before_model": null}, {"PIIMiddleware[email].after_model": null}]
  - since: langchain 1.7.1
    observed:
      - {"PIIMiddleware[email].before_model": [pii_input_fingerprints]}
      - {"PIIMiddleware[email].after_model": null}
    cause: every-user-message-is-scanned
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` keeps `pii_input_fingerprints` in the state, and writes it in an update even for clean input. Check clients that read the state or those updates."
    source: "https://github.com/langchain-ai/langchain/pull/42519"

ipv6_masks:
  - observed: "2001:db8::1 ::ffff:*.*.*.1"
  - since: langchain 1.7.1
    observed: "**** ****"
    cause: ipv6-is-detected
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, detect_ip]
    note: "The `ip` detector of `PIIMiddleware` also matches IPv6 addresses, and a bare `::`. Check texts such as source code that contain `::`."
    source: "https://github.com/langchain-ai/langchain/pull/42521"

nodes:
  - observed:
      - __start__
      - model
      - "PIIMiddleware[email].before_model"
      - "PIIMiddleware[email].after_model"
  - since: langchain 1.7.0
    observed:
      - __start__
      - model
      - tools
      - "PIIMiddleware[email].before_model"
      - "PIIMiddleware[email].after_model"
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "An agent with `PIIMiddleware` has a `tools` node even if it has no tools. Update stored drawings."

ip_address_after_colons:
  - observed: "10:30:[REDACTED_IP]"
    note: "Yes."
  - since: langchain 1.7.1
    observed: "10:30:192.0.2.1"
    cause: ipv6-is-detected
    impact: silent
    harm: leak
    triggers: [PIIMiddleware and a special case, RedactionRule and a special case, detect_ip]
    note: "The `ip` detector misses an IPv4 address that follows two numbers and colons, as in `10:30:192.0.2.1`. Add a rule with your own IPv4 pattern."

block_in_other_blocks:
  - observed: {$raised: PIIDetectionError}
    note: "Yes. The text of the whole list of blocks is scanned."
  - since: langchain 1.3.18
    observed: [{type: image_url, image_url: {url: "https://example.org/photo?of=ada@example.org"}}]
    cause: redaction-by-block
    impact: silent
    harm: leak
    triggers: [PIIMiddleware and a special case]
    note: "`PIIMiddleware` no longer blocks or redacts a match in a user message outside its text blocks, such as in the URL of an image. Check those blocks in a `before_model` hook."

fields_of_user_message:
  - observed: {}
    note: "No. They are dropped."
  - since: langchain 1.3.18
    observed: {sender: "ada@example.org"}
    cause: redaction-by-block
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and a special case]
    note: "A redacted user message keeps its `additional_kwargs`, which are not scanned; before, they were dropped. Keep personal data out of them."

detector_calls:
  - observed: [one, two, three]
    note: "The newest user message of each turn."
  - since: langchain 1.7.1
    observed: [one, one, two, one, two, three]
    cause: every-user-message-is-scanned
    impact: silent
    harm: cost
    triggers: [PIIMiddleware and detector=]
    note: "Each new `PIIMiddleware` with a detector function scans all the user messages of a thread again. Build the middleware once if the detector is slow or paid for."

card_formats:
  - observed:
      "13 digits": "4222222222222"
      "14 digits": "3056 930902 5904"
      "15 digits": "3782-822463-10005"
      "19 digits": "[REDACTED_CREDIT_CARD] 003"
      Windows line break: "4111 1111\r\n1111 1111"
      after another number: "2024 4111 1111 1111 1111"
      order number: "5000000000005"
  - since: langchain 1.7.2
    observed:
      "13 digits": "[REDACTED_CREDIT_CARD]"
      "14 digits": "[REDACTED_CREDIT_CARD]"
      "15 digits": "[REDACTED_CREDIT_CARD]"
      "19 digits": "[REDACTED_CREDIT_CARD]"
      Windows line break: "[REDACTED_CREDIT_CARD]"
      after another number: "2024 [REDACTED_CREDIT_CARD]"
      order number: "[REDACTED_CREDIT_CARD]"
    cause: more-card-formats
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, detect_credit_card]
    note: "The `credit_card` detector of `PIIMiddleware` now also matches numbers of 13 to 19 digits, such as American Express, and ones that follow another number or wrap at a Windows line break. An order number with a card's prefix and checksum now matches too. Check texts with long numbers, above all under `strategy=\"block\"`."
