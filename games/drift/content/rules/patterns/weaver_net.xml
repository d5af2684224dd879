<?xml version="1.0"?>
<!-- Two fans that bend across each other into a net. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="absolute">120 + 12 * $rand</direction>
          <speed>1.5 + 0.7 * $rank</speed>
          <bullet label="petal">
            <action>
              <changeDirection><direction type="relative">34</direction><term>80</term></changeDirection>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>7</times>
          <action>
            <fire>
              <direction type="sequence">16</direction>
              <speed>1.5 + 0.7 * $rank</speed>
              <bullet label="petal">
                <action>
                  <changeDirection><direction type="relative">34</direction><term>80</term></changeDirection>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="absolute">120 + 12 * $rand</direction>
          <speed>1.5 + 0.7 * $rank</speed>
          <bullet label="petal">
            <action>
              <changeDirection><direction type="relative">-34</direction><term>80</term></changeDirection>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>7</times>
          <action>
            <fire>
              <direction type="sequence">16</direction>
              <speed>1.5 + 0.7 * $rank</speed>
              <bullet label="petal">
                <action>
                  <changeDirection><direction type="relative">-34</direction><term>80</term></changeDirection>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>44</wait>
      </action>
    </repeat>
    <fire><direction>0</direction><speed>2.4 + 1 * $rank</speed><bullet label="globe"/></fire>
  </action>
</bulletml>
