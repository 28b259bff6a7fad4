package org.dataless.index.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CleaningTest {
  private static final TextAnalyzer ANALYZER =
      ModelFiles.of(EsaModel.starter()).lexicon().analyzer().withTranslator(Translator.NONE);

  /** Analyses a text in which ⏎ is a line end. */
  private static Tokens analyze(String text) {
    return ANALYZER.analyze(text.replace("⏎", "\n"));
  }

  private static String words(Tokens tokens, IntPredicate wanted) {
    return IntStream.range(0, tokens.size())
        .filter(i -> !tokens.sharesSpan(i) && wanted.test(i))
        .mapToObj(tokens::word)
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          What a goal! https://t.co/x8Kq2LmZ                       | what a goal
          goal:HTTP://example.com/a?b=c&d=e#f today                | goal today
          goal www.example.co.uk bit.ly/3xYz techcrunch.com/x      | goal
          What a goal! example.com                                 | what a goal
          [great goal](https://example.com/a_(b)) <http://x.org/y> | great goal
          goal EXAMPLE.COM/a.php 10.0.0.1/admin [cid:a.png@01D2]   | goal
          ![goal](img/shot.png) [b]great[/b] [url=http://x.org]one[/url] | goal great one
          list[i] and a[b]                                         | list i and a b
          @tech_guru goal, cc first.last+tag@mail.example.org.     | goal cc
          Amazon.com sells Node.js/React books.Buy them            | amazon sells node js react books buy them
          lunch @ 5, at 10:30, cost 3.50                           | lunch 5 at 10 30 cost 3 50
          https://www.example.com/recipes/cake.html?ref=feed       | example recipes cake
          <div class="post"><p style="a:b>c">goal</p></div>        | goal
          <style>p {color:red}</style><!-- ad --><script>if(a<b)go()</script>goal<br/> | goal
          <!DOCTYPE html><o:p>goal</o:p><img src=a.png alt='a b'>  | goal
          &lt;p class=&quot;post&quot;&gt;goal&lt;/p&gt;           | goal
          fish&nbsp;&amp; chips at the caf&eacute;, don&#39;t &#x45;at | fish chips at the café don't eat
          if a<b and c>d use List<String> at AT&T                  | if a b and c d use list string at at t
          vacci-⏎nation of pa-⏎  tients                            | vaccination of patients
          vacci\u00AD⏎nation of pa\u00ADtients, hos- pital         | vaccination of patients hospital
          blue-⏎green pre- and post-war                            | blue green pre and post war
          x #worldcupfinal #glutenfreerecipes #MondayMotivation    | x world cup final gluten free recipes monday motivation
          C++, C#, C, ASP.NET and .NET but not a+b                 | c++ c# c asp .net and .net but not a b
          Ask IT about it                                          | ask IT about it
          CAN YOU REVIEW IT                                        | can you review it
          nice👍🏽👍 🇫🇷🇩🇪 ❤️                                          | nice 👍 👍 🇫🇷 🇩🇪 ❤
          """)
  void keepsTheWordsOfTheMessage(String text, String expected) {
    assertThat(words(analyze(text), i -> true)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          parcel late⏎> invoice due⏎>> pay                              | parcel late | invoice due pay
          On 3 May, Ann wrote:⏎> invoice⏎⏎parcel late                   | parcel late | on 3 may ann wrote invoice
          parcel late⏎On 3 May, Ann⏎wrote:⏎⏎invoice due                 | parcel late | on 3 may ann wrote invoice due
          parcel late⏎----Original Message----⏎invoice                  | parcel late | original message invoice
          parcel late⏎⏎From: Ann⏎Sent: today⏎⏎invoice                   | parcel late | from ann sent today invoice
          <p>parcel</p><blockquote>invoice</blockquote>late             | parcel late | invoice
          parcel late⏎-- ⏎Ann Lee, lawyer⏎⏎no contract is formed        | parcel late | ``
          parcel late<br>-- <br>legal terms apply                       | parcel late | ``
          parcel late⏎--⏎Ann Lee⏎legal terms apply                      | parcel late | ``
          parcel late⏎⏎Kind regards,⏎Ann Lee⏎Head of Legal⏎> invoice due | parcel late | invoice due
          [quote=Ann]invoice due[/quote]parcel                           | parcel | invoice due
          parcel late⏎______⏎Ann Lee, Head of Legal                     | parcel late | ``
          Hi⏎The parcel⏎-- ⏎This is confidential, intended solely for you | hi the parcel | ``
          Hi⏎The parcel⏎This is confidential, intended solely for you   | hi the parcel | ``
          parcel late⏎Sent from my iPhone                               | parcel late | ``
          parcel late⏎⏎This email is confidential and intended solely⏎for you. | parcel late | ``
          Hello⏎Thanks⏎my parcel is late                                | hello thanks my parcel is late | ``
          Parcels⏎--⏎mine is late                                       | parcels mine is late | ``
          Hello⏎⏎This contract is confidential                          | hello this contract is confidential | ``
          From: Ann⏎To: Bob⏎⏎parcel                                     | from ann to bob parcel | ``
          > invoice due⏎> pay                                           | invoice due pay | ``
          -- ⏎legal terms                                               | legal terms | ``
          """)
  void weighsQuotationsAndDropsSignatures(String text, String own, String quoted) {
    for (String lineEnd : List.of("\n", "\r\n")) {
      Tokens tokens = analyze(text.replace("⏎", lineEnd));
      assertThat(words(tokens, i -> tokens.weight(i) == 1)).isEqualTo(own);
      assertThat(words(tokens, i -> tokens.weight(i) < 1)).isEqualTo(quoted);
    }
  }

  @ParameterizedTest
  @CsvSource({"100, 0, 1", "1000, 1000, 1", "2000, 0, 2001"})
  void whatFollowsTheSignatureMarkCountsMoreTheLongerItIs(int length, int quoted, int own) {
    Tokens tokens = analyze("Digest\n-- \n" + "rocket ".repeat(length));

    assertThat(IntStream.range(0, tokens.size()).filter(i -> tokens.weight(i) < 1)).hasSize(quoted);
    assertThat(IntStream.range(0, tokens.size()).filter(i -> tokens.weight(i) == 1)).hasSize(own);
  }

  @ParameterizedTest
  @CsvSource({"invoice payment, 0.25", "invoice parcels, 0.625", "courier parcels, 1"})
  void aQuotationWeighsMoreWhenTheWriterTakesUpItsWords(String quote, float kept) {
    Tokens tokens = analyze("Courier lost parcel\n> " + quote);

    float full = (float) (0.15 * Math.pow(3, 1.25) / 2);
    assertThat(tokens.weight(3)).isCloseTo(kept * full, within(1e-6f));
  }

  @Test
  void offsetsPointIntoTheOriginalText() {
    String text = "<p>caf&eacute; http://x.org/a vacci-\nnation #worldcupfinal</p>";
    Tokens tokens = ANALYZER.analyze(text);
    assertThat(
            IntStream.range(0, tokens.size())
                .mapToObj(i -> text.substring(tokens.start(i), tokens.end(i))))
        .containsExactly("caf&eacute;", "vacci-\nnation", "world", "cup", "final");
  }

  @Test
  void rawTextIsNotCleaned() {
    Tokens tokens = ANALYZER.withRaw(true).analyze("<b>goal</b> http://x.org\n> quote\n-- \nAnn");
    assertThat(words(tokens, i -> tokens.weight(i) == 1))
        .isEqualTo("b goal b http x org quote ann");
  }

  @Test
  void anyTextYieldsOrderedSpansAndPositiveWeights() {
    String[] pieces =
        ("<|>|</|p|b|br|style|blockquote|<!--|-->|=\"|\"|&|lt;|gt;|#|39;|eacute;|;|@|.|com|net|://|"
                + "www|-|--| |\n|\r|\u00AD|+|C|IT|wrote:|Thanks|goal|worldcup|東京|👍|\uD83D|\u200D|'")
            .split("\\|", -1);
    Random random = new Random(1);
    for (int i = 0; i < 8000; i++) {
      String text =
          random
              .ints(random.nextInt(14), 0, pieces.length)
              .mapToObj(p -> pieces[p])
              .collect(Collectors.joining());
      Tokens tokens = i % 2 == 0 ? ANALYZER.analyze(text) : ANALYZER.analyzeLabel(text);
      for (int token = 0; token < tokens.size(); token++) {
        boolean sound =
            tokens.start(token) >= (token == 0 ? 0 : tokens.start(token - 1))
                && tokens.start(token) < tokens.end(token)
                && tokens.end(token) <= text.length()
                && tokens.weight(token) > 0;
        assertThat(sound).as(text).isTrue();
      }
    }
  }

  /** Work that grew with the square of the length would not end. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<a b=\"",
        "<!--",
        "<style>",
        "&lt;a b=",
        "a.",
        "a-",
        "a@",
        "@a",
        "\n-- ",
        "&amp",
        "<p ",
        "](",
        "[url="
      })
  void readsHalfAMillionCharactersThatNeverClose(String piece) {
    Tokens tokens = ANALYZER.analyze("goal " + piece.repeat(500_000 / piece.length()) + "</i");
    assertThat(tokens.word(0)).isEqualTo("goal");
  }
}
