from dataclasses import dataclass


@dataclass
class Order:
    id: int
    account_id: int
    paid_cents: int
    refunded_cents: int = 0


class Orders:
    def __init__(self):
        self._by_id = {}

    def add(self, order):
        self._by_id[order.id] = order

    def find(self, account_id, order_id):
        """The order, or None if it is missing or belongs to another account."""
        order = self._by_id.get(order_id)
        return order if order and order.account_id == account_id else None
