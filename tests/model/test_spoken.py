import unicodedata

import pytest

from metric_lectures.model.text.spoken import spoken


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("The ROC AUC is 0.80.", "The R-O-C A-U-C is 0 point eight."),
        ("TPR, TP and two FPs", "T-P-R, T-P and two F-P's"),
        ("APPLE, PRICE, size and F10 stay", "APPLE, PRICE, size and F10 stay"),
        ("F1, Fβ and β²", "F one, F bayta and bayta squared"),
        ("θ = 58.2kg", "theta equals 58 point two kilograms"),
        ("σ(z), where z ≈ −2.05", "sigma of zee, where zee is about minus 2 point zero five"),
        ("1.0 kg, 21 kg, a 60 kg person", "1 kilogram, 21 kilograms, a 60 kilogram person"),
        ("99.9% of 1,990", "99 point nine percent of 1,990"),
        ("1,234.50", "1,234 point five"),
        ("1e-9 or 2e+03", "10 to the minus 9 or 2 times 10 to the power 3"),
        ("-3, top-3, 4/5, 50–60", "minus 3, top-3, 4 over 5, 50 to 60"),
        ("A model, model A.", "A model, model eigh."),
        ("the area (AUC).", "the area, A-U-C."),
        ("4 µg/L, 4 μg/l, 4ug/L", "4 micrograms per liter, 4 micrograms per liter, 4 micrograms per liter"),
        ("126 mg/dL or 1 mmol/L", "126 milligrams per deciliter or 1 millimole per liter"),
        ("30 kg/m², 2 mg/kg/day", "30 kilograms per square meter, 2 milligrams per kilogram per day"),
        ("500 cells/µL at 37°C", "500 cells per microliter at 37 degrees Celsius"),
        ("90 mmHg, 12 g/dL, 2 m", "90 millimeters of mercury, 12 grams per deciliter, 2 meters"),
        (
            "min, m, s/he, and/or, 1990s, 3 pm, us, h/day",
            "min, m, s/he, and/or, 1990s, 3 pm, us, hours per day",
        ),
        ("Stage II, stage IIIb, Stage IV or V", "Stage 2, stage 3 B, Stage 4 or 5"),
        ("a type I error, Phase I trials, I–III", "a type 1 error, Phase 1 trials, 1 to 3"),
        ("the class I chose, IV fluids, X and V", "the class I chose, IV fluids, X and V"),
        ("scikit-learn's order", "sigh-kit learn's order"),
    ],
)
def test_english(written, said):
    assert spoken(written, "en") == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("4명", "네 명"),
        ("20개와 21개", "스무 개와 스물한 개"),
        ("0명, 120명, 950명, 9,900명", "영 명, 백이십 명, 구백오십 명, 구천구백 명"),
        ("10,000건, 1만 명", "만 건, 만 명"),
        ("110,011원, 100,000,000원", "십일만 십일원, 일억원"),
        ("58.2 kg에서", "오십팔 점 이 킬로그램에서"),
        ("5분의 4, 4/5", "오분의 사, 오분의 사"),
        ("126 mg/dL는", "백이십육 밀리그램 퍼 데시리터는"),
        ("4 µg/L, 30 kg/m²", "사 마이크로그램 퍼 리터, 삼십 킬로그램 퍼 제곱미터"),
        ("II기와 IV기", "이기와 사기"),
        ("3개월", "삼개월"),
        ("1번째와 2번째", "첫 번째와 두 번째"),
        ("3~4명", "세 명에서 네 명"),
        ("2배, 0.5배", "두 배, 영 점 오 배"),
        ("ROC의 AUC는 80%가", "알오씨의 에이유씨는 팔십 퍼센트가"),
        ("F1은 β²을", "에프 원은 베타 제곱을"),
        ("z는 −2, 1 − 2, 1e-9", "제트는 마이너스 이, 일 빼기 이, 십의 마이너스 구 제곱"),
        (unicodedata.normalize("NFD", "4명"), "네 명"),
    ],
)
def test_korean(written, said):
    assert spoken(written, "ko") == said


def test_own_pronunciations_win_and_are_not_replaced_again():
    assert spoken("ROC and AUC", "en", {"ROC": "rock AP"}) == "rock AP and A-U-C"
    assert spoken("5 mg/dL, Stage II", "en", {"mg/dL": "migs", "II": "second"}) == "5 migs, Stage second"
    assert spoken("2번 칸", "ko", {"2번": "이 번"}) == "이 번 칸"


def test_regions_share_their_language_and_unknown_languages_are_left_to_the_voice():
    assert spoken("AUC", "en-GB") == "A-U-C"
    assert spoken("Die AUC ist 0,8 kg", "de", {"AUC": "A U Zeh"}) == "Die A U Zeh ist 0,8 kg"
