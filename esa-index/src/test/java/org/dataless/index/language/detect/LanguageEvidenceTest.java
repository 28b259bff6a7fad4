package org.dataless.index.language.detect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageEvidenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nl|Fiets: een voertuig met twee wielen. Brood: voedsel dat van meel en water gebakken is.",
        "ca|Bicicleta: un vehicle amb dues rodes. Pa: aliment que es fa amb farina i aigua.",
        "tr|Bisiklet: iki tekerlekli bir araç. Ekmek: un ve su ile yapılan bir yiyecek.",
        "pl|Rower: pojazd z dwoma kołami. Chleb: jedzenie pieczone z mąki i wody.",
        "fa|دوچرخه وسیله ای است که دو چرخ دارد و نان را از آرد و آب درست می کنند",
        "th|จักรยานเป็นพาหนะที่มีสองล้อ",
        "en|Bicycle: a vehicle with two wheels. Baguette: a long loaf, or pain, from France.",
        "en|SKU stock keeping unit, ETA estimated arrival, RMA return authorisation",
        "en|12 345"
      })
  void aGlossaryShowsItsLanguage(String code, String text) {
    assertThat(LanguageEvidence.languageOf(text, "en")).isEqualTo(code);
  }
}
