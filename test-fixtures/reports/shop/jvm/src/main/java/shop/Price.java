package shop;

public class Price {
  static int of(int total, boolean member) {
    if (total < 0) {
      String problem = "negative total";
      throw new IllegalArgumentException(problem);
    }
    return member ? total * 9 / 10 : total;
  }
}
