//! Holds every text colour to WCAG 2.1 AA, in each theme and mode.

#[cfg(test)]
mod themes {
    use std::collections::BTreeMap;

    use strum::VariantArray;
    use taverna_api::preferences::Theme;

    type Colour = [f64; 3];

    const STYLES: [&str; 2] = [include_str!("../../look/tokens.css"), include_str!("../../look/themes.css")];
    const AA: f64 = 4.5;
    /// Chips, cautions and tiles lay their own ink over the ground, at most this thickly.
    const TINT: f64 = 0.14;
    const GROUNDS: [&str; 3] = ["bg", "surface", "raised"];
    const FILLS: [(&str, &str); 3] = [("on-fill", "fill-hi"), ("on-fill", "fill-lo"), ("on-die", "die")];
    /// Light, bars and shadows. Any other token is taken to be an ink, so a new one is tested without being named.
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
        assert!(contrast([118.0; 3], [255.0; 3]) > AA && contrast([119.0; 3], [255.0; 3]) < AA);
    }

    #[test]
    fn every_ink_is_readable_on_every_ground_in_all_sixteen() {
        assert_eq!(Theme::VARIANTS.len(), 8);
        let mut faults = Vec::new();
        for (&theme, mode) in Theme::VARIANTS.iter().flat_map(|theme| [(theme, "dark"), (theme, "light")]) {
            let palette = palette(theme, mode);
            let mut check = |ink: &str, ground: &str, tint: f64| {
                let under = [0, 1, 2].map(|at| palette[ground][at] * (1.0 - tint) + palette[ink][at] * tint);
                let ratio = contrast(palette[ink], under);
                if ratio < AA {
                    faults.push(format!("{theme} {mode}: {ink} on {ground}, tinted {tint}, is {ratio:.2}"));
                }
            };
            let is_ink = |name: &&&str| {
                !GROUNDS.iter().chain(&NEVER_TEXT).chain(FILLS.iter().flat_map(|(a, b)| [a, b])).any(|it| it == *name)
            };
            let inks: Vec<_> = palette.keys().filter(is_ink).collect();
            assert!(inks.len() >= 27, "{theme} {mode} has only {inks:?}");
            for (ink, ground) in inks.iter().flat_map(|ink| GROUNDS.map(|ground| (ink, ground))) {
                check(ink, ground, 0.0);
                check(ink, ground, TINT);
            }
            FILLS.iter().for_each(|(ink, fill)| check(ink, fill, 0.0));
        }
        assert_eq!(faults, Vec::<String>::new());
    }
}
