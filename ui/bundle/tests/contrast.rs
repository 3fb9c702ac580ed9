//! Checks that every text colour meets WCAG 2.1 AA, in each theme and mode.

#[cfg(test)]
mod themes {
    use std::collections::BTreeMap;

    use strum::VariantArray;
    use taverna_api::preferences::Theme;

    type Colour = [f64; 3];

    const STYLES: [&str; 2] = [include_str!("../../look/tokens.css"), include_str!("../../look/themes.css")];
    const MIN_CONTRAST: f64 = 4.5;
    /// Chips, cautions and tiles tint the background with their text colour, with at most this opacity.
    const MAX_TINT: f64 = 0.14;
    const BACKGROUNDS: [&str; 3] = ["bg", "surface", "raised"];
    const TEXT_ON_FILLS: [(&str, &str); 3] = [("on-fill", "fill-hi"), ("on-fill", "fill-lo"), ("on-die", "die")];
    /// The colours of glows, bars and shadows. Any other token counts as a text colour, so a new one is tested without
    /// being listed.
    const NEVER_TEXT: [&str; 6] = ["glow", "glow-2", "gilt", "shade", "life-hi", "life-lo"];

    fn palette(theme: Theme, mode: &str) -> BTreeMap<&'static str, Colour> {
        let selectors =
            [format!("\n[data-mode=\"{mode}\"] {{"), format!("\n[data-theme=\"{theme}\"][data-mode=\"{mode}\"] {{")];
        let blocks = STYLES.iter().zip(selectors).map(|(css, selector)| css.split_once(&selector).unwrap().1);
        let lines = blocks.flat_map(|block| block.lines().take_while(|line| *line != "}"));
        let colours = lines.filter_map(|line| {
            let (name, value) = line.trim().strip_prefix("--")?.strip_suffix(';')?.split_once(": ")?;
            let channels: Vec<f64> = value.split(' ').map(|it| it.parse().unwrap()).collect();
            Some((name, channels.try_into().ok()?))
        });
        colours.collect()
    }

    fn contrast(a: Colour, b: Colour) -> f64 {
        let linear = |it: f64| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
        let [a, b] = [a, b].map(|colour| {
            let [red, green, blue] = colour.map(|channel| linear(channel / 255.0));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn the_formula_gives_the_known_ratios() {
        assert!((contrast([0.0; 3], [255.0; 3]) - 21.0).abs() < 1e-9);
        // #767676 is the lightest grey that passes on white.
        assert!(contrast([118.0; 3], [255.0; 3]) > MIN_CONTRAST && contrast([119.0; 3], [255.0; 3]) < MIN_CONTRAST);
    }

    #[test]
    fn every_text_colour_is_readable_on_every_background_in_every_theme_and_mode() {
        assert_eq!(Theme::VARIANTS.len(), 8);
        let mut failures = Vec::new();
        for (&theme, mode) in Theme::VARIANTS.iter().flat_map(|theme| [(theme, "dark"), (theme, "light")]) {
            let palette = palette(theme, mode);
            let mut check = |text: &str, background: &str, tint: f64| {
                let tinted = [0, 1, 2]
                    .map(|channel| palette[background][channel] * (1.0 - tint) + palette[text][channel] * tint);
                let ratio = contrast(palette[text], tinted);
                if ratio < MIN_CONTRAST {
                    failures.push(format!("{theme} {mode}: {text} on {background}, tinted {tint}, is {ratio:.2}"));
                }
            };
            let is_text_colour = |name: &&&str| {
                !BACKGROUNDS
                    .iter()
                    .chain(&NEVER_TEXT)
                    .chain(TEXT_ON_FILLS.iter().flat_map(|(a, b)| [a, b]))
                    .any(|it| it == *name)
            };
            let text_colours: Vec<_> = palette.keys().filter(is_text_colour).collect();
            assert!(text_colours.len() >= 27, "{theme} {mode} has only {text_colours:?}");
            for (text, background) in
                text_colours.iter().flat_map(|text| BACKGROUNDS.map(|background| (text, background)))
            {
                check(text, background, 0.0);
                check(text, background, MAX_TINT);
            }
            TEXT_ON_FILLS.iter().for_each(|(text, fill)| check(text, fill, 0.0));
        }
        assert_eq!(failures, Vec::<String>::new());
    }
}
