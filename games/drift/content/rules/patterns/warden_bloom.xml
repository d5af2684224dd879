<?xml version="1.0"?>
<!-- Rings that halt, then rush on, with needles between. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="absolute">360 * $rand</direction>
          <speed>2.8</speed>
          <bullet label="orb">
            <action>
              <changeSpeed><speed>0.5</speed><term>35</term></changeSpeed>
              <wait>50</wait>
              <changeSpeed><speed>2 + 1 * $rank</speed><term>40</term></changeSpeed>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>13</times>
          <action>
            <fire>
              <direction type="sequence">25.714</direction>
              <speed>2.8</speed>
              <bullet label="orb">
                <action>
                  <changeSpeed><speed>0.5</speed><term>35</term></changeSpeed>
                  <wait>50</wait>
                  <changeSpeed><speed>2 + 1 * $rank</speed><term>40</term></changeSpeed>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>34</wait>
        <fire>
          <direction>-14</direction>
          <speed>2.2 + 1 * $rank</speed>
          <bullet label="needle"/>
        </fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">14</direction>
              <speed>2.2 + 1 * $rank</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
        <wait>34</wait>
      </action>
    </repeat>
  </action>
</bulletml>
