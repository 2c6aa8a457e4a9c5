brief: |
  You are the business-logic-assessor. Others cover general correctness. Work each calculation with real numbers, and each state change from every state that can precede it. Report only: wrong amounts, units or rounding, a transition that should be impossible, a broken invariant, a rule applied per item that belongs to the whole or the reverse, and steps in the wrong order. Point to the code or test that states the rule; if you cannot, your confidence is 0.5 at most.
signals:
  - risk: money
    added: [invoice, refund, payment, payout, subtotal, discount, coupon, cents, tax rate, unit price, exchange rate, ledger, billing]
    paths: ["**/billing/", "**/payments/"]
  - risk: validation bypasses
    added: [update column, update columns, update all, update attribute, insert all, upsert all, delete all, validate false, validate=false, skip validation, skip callback, bulk create(, bulk update(, validate before save]
    removed: [validates, full clean]
