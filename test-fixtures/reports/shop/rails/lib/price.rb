def price(total, member)
  if total.negative?
    raise ArgumentError,
          "negative total"
  end
  member ? total * 0.9 : total
end

# :nocov:
def debug
  puts "debug"
end
# :nocov:
