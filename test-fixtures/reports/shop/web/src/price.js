function price(total, member) {
  if (total < 0) {
    const problem = 'negative total';
    throw new Error(problem);
  }
  return member ? total * 0.9 : total;
}

function refund(total) {
  return -total;
}

module.exports = { price, refund };
