package price

func Price(total int, member bool) int {
	if total < 0 {
		// Nobody pays less than nothing.
		total = 0
		return total
	}
	if member {
		return total * 9 / 10
	}
	return total
}
