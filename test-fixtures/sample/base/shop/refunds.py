class RefundError(Exception):
    pass


def refund(orders, gateway, account_id, order_id):
    order = orders.find(account_id, order_id)
    if order is None:
        raise RefundError("no such order")
    if order.refunded_cents:
        raise RefundError("already refunded")
    gateway.pay_back(order.id, order.paid_cents)
    order.refunded_cents = order.paid_cents
