"""The values in a text: amounts, dates, times, phones, codes and links, and a bill's total."""
