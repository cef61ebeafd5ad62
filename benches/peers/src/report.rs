//! The results, as Markdown tables and as a plot.

use std::error::Error;
use std::path::Path;

use plotters::prelude::*;

use crate::contenders::Field;
use crate::race::Heat;
use crate::work::{KIB, MIB, Work, size};

/// Our speed over that of the fastest peer.
fn lead(field: &Field, heat: &Heat) -> f64 {
    let fastest =
        field.peers.iter().filter_map(|peer| heat.seconds(peer.name)).fold(f64::NAN, f64::min);
    fastest / heat.seconds(field.ours.name).unwrap_or(f64::NAN)
}

pub fn print_table(field: &Field, heats: &[Heat]) {
    let names: Vec<_> = field.contenders().map(|contender| contender.name).collect();
    println!("\n| {} | {} | ours ÷ fastest peer |", field.name, names.join(" | "));
    println!("|---|{}", "--:|".repeat(names.len() + 1));
    for heat in heats {
        let show =
            |name: &&str| heat.seconds(name).map_or("–".into(), |time| heat.work.show(time));
        let cells: Vec<_> = names.iter().map(show).collect();
        println!("| {} | {} | {:.2} |", heat.work.label(), cells.join(" | "), lead(field, heat));
    }
}

/// The lengths of the curve: four to an octave, and every half chunk where SIMD groups fill up.
pub fn curve_lengths() -> Vec<usize> {
    let octaves = (6..22).flat_map(|power| (4..8).map(move |quarters| quarters << (power - 2)));
    let mut lengths: Vec<_> = octaves.chain((8..=272).step_by(4).map(|len| len * KIB)).collect();
    lengths.extend([8 * KIB - 1, 4 * MIB]);
    lengths.sort_unstable();
    lengths.dedup();
    lengths
}

pub fn print_closest(field: &Field, curve: &[Heat]) {
    if let Some(heat) = curve.iter().min_by(|a, b| lead(field, a).total_cmp(&lead(field, b))) {
        let (count, ratio, label) = (curve.len(), lead(field, heat), heat.work.label());
        println!("\nOver {count} lengths, {}'s least ratio is {ratio:.2}, at {label}.", field.name);
    }
}

pub fn plot(field: &Field, curve: &[Heat], path: &Path) -> Result<(), Box<dyn Error>> {
    const COLOURS: [RGBColor; 7] = [
        RGBColor(213, 94, 0),
        RGBColor(0, 114, 178),
        RGBColor(0, 158, 115),
        RGBColor(230, 159, 0),
        RGBColor(204, 121, 167),
        RGBColor(90, 90, 90),
        RGBColor(175, 175, 175),
    ];
    // The x axis is the logarithm of the length.
    let line = |name: &str| -> Vec<(f64, f64)> {
        let point = |heat: &Heat| match heat.work {
            Work::Whole(len) => Some(((len as f64).log2(), len as f64 / heat.seconds(name)? / 1e9)),
            _ => None,
        };
        curve.iter().filter_map(point).collect()
    };
    let points = field.contenders().flat_map(|contender| line(contender.name));
    let top = points.map(|(_, speed)| speed).fold(0.0, f64::max).ceil();

    let area = SVGBackend::new(path, (860, 480)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(format!("{} on one core", field.name), ("sans-serif", 22))
        .margin(12)
        .margin_right(30)
        .x_label_area_size(44)
        .y_label_area_size(50)
        .build_cartesian_2d(6.0..22.0, 0.0..top)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_label_formatter(&|power: &f64| size(power.exp2().round() as usize))
        .y_label_formatter(&|speed| format!("{speed:.1}"))
        .label_style(("sans-serif", 15))
        .x_desc("message length")
        .y_desc("GB/s")
        .draw()?;
    for (index, (contender, colour)) in field.contenders().zip(COLOURS).enumerate() {
        let style = colour.stroke_width(if index == 0 { 4 } else { 2 });
        chart
            .draw_series(LineSeries::new(line(contender.name), style))?
            .label(contender.name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
